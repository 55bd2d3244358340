// A move makes a hole when its black neighbours, less the 2x2 squares that it completes,
// outnumber their components. The only other way to enclose a cell is a 3x3 block.
#include <cstdio>
#include <set>
#include <string>
#include <vector>

namespace {

std::vector<int> parent, weight;
std::vector<char> black;
int rows, columns;

int at(int r, int c) { return (r - 1) * columns + c - 1; }
bool on_board(int r, int c) { return r >= 1 && r <= rows && c >= 1 && c <= columns; }
bool is_black(int r, int c) { return on_board(r, c) && black[at(r, c)] != 0; }

int find(int v) {
  while (parent[v] != v) v = parent[v] = parent[parent[v]];
  return v;
}

void join(int a, int b) {
  if (weight[a] > weight[b]) std::swap(a, b);
  parent[a] = b;
  weight[b] += weight[a];
}

bool in_block(int r, int c) {
  for (int top = r - 2; top <= r; ++top) {
    for (int left = c - 2; left <= c; ++left) {
      int count = 0;
      while (count < 9 && is_black(top + count / 3, left + count % 3)) ++count;
      if (count == 9) return true;
    }
  }
  return false;
}

bool play(int r, int c) {
  black[at(r, c)] = 1;
  std::set<int> roots;
  int arcs = 0;
  for (int side = 0, dr = 0, dc = 1; side < 4; ++side, std::swap(dr, dc), dc = -dc) {
    if (!is_black(r + dr, c + dc)) continue;
    roots.insert(find(at(r + dr, c + dc)));
    if (!is_black(r + dc, c - dr) || !is_black(r + dr + dc, c + dc - dr)) ++arcs;
  }
  if (arcs > static_cast<int>(roots.size()) || in_block(r, c)) {
    black[at(r, c)] = 0;
    return false;
  }
  for (const int root : roots) join(root, find(at(r, c)));
  return true;
}

}  // namespace

int main() {
  int moves = 0;
  if (std::scanf("%d %d %d", &rows, &columns, &moves) != 3) return 1;
  for (int v = 0; v < rows * columns; ++v) parent.push_back(v);
  weight.assign(parent.size(), 1);
  black.assign(parent.size(), 0);
  std::string answer;
  for (int r = 0, c = 0; moves > 0 && std::scanf("%d %d", &r, &c) == 2; --moves) {
    answer += play(r, c) ? '1' : '0';
  }
  std::puts(answer.c_str());
}
