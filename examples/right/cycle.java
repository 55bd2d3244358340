import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.StreamTokenizer;

/** Walks the ring of eight around each move. Its recursive find needs a deep stack. */
public class Cycle {
  static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};
  static final int[] RIGHT = {0, 1, 1, 1, 0, -1, -1, -1};
  static int[] parent;
  static int width;

  static int find(int cell) {
    return parent[cell] == cell ? cell : (parent[cell] = find(parent[cell]));
  }

  static int step(int cell, int turn) {
    return cell + DOWN[turn % 8] * width + RIGHT[turn % 8];
  }

  static boolean isSurrounded(int cell) {
    for (int turn = 0; turn < 8; turn++) if (parent[step(cell, turn)] == 0) return false;
    return true;
  }

  static boolean play(int cell) {
    parent[cell] = cell;
    java.util.Set<Integer> roots = new java.util.HashSet<>();
    boolean allowed = true;
    for (int turn = 0; turn < 8; turn++) {
      if (parent[step(cell, turn)] == 0) continue;
      allowed &= !isSurrounded(step(cell, turn));
      boolean arcGoesOn = parent[step(cell, turn + 1)] != 0 && parent[step(cell, turn + 2)] != 0;
      if (turn % 2 == 0 && !arcGoesOn) allowed &= roots.add(find(step(cell, turn)));
    }
    if (allowed) for (int root : roots) parent[root] = cell;
    else parent[cell] = 0;
    return allowed;
  }

  @SuppressWarnings("deprecation")
  static final StreamTokenizer INPUT = new StreamTokenizer(new BufferedInputStream(System.in));

  static int next() throws IOException {
    INPUT.nextToken();
    return (int) INPUT.nval;
  }

  public static void main(String[] words) throws IOException {
    int rows = next();
    width = next() + 2;
    parent = new int[(rows + 2) * width];
    StringBuilder answer = new StringBuilder();
    for (int left = next(); left > 0; left--) answer.append(play(next() * width + next()) ? 1 : 0);
    System.out.println(answer);
  }
}
