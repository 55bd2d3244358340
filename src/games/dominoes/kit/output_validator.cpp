// Any legal sequence of moves is right, so the output is replayed and not compared.
// Called as: validator INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

constexpr int accepted = 42;
constexpr int rejected = 43;
constexpr int side = 4;

/// The pieces of a file between spaces, tabs and line ends.
class Tokens {
 public:
  explicit Tokens(std::FILE* file) {
    for (int byte = std::getc(file); byte != EOF; byte = std::getc(file)) {
      text_ += static_cast<char>(byte);
    }
    if (text_.compare(0, 3, "\xEF\xBB\xBF") == 0) place_ = 3;
  }

  /// Empty at the end.
  std::string next() {
    const std::size_t start = text_.find_first_not_of(" \t\r\n", place_);
    place_ = text_.find_first_of(" \t\r\n", start);
    return start == std::string::npos ? "" : text_.substr(start, place_ - start);
  }

 private:
  std::string text_;
  std::size_t place_ = 0;
};

/// A board is a set of bits, in reading order.
unsigned cell_at(int row, int column) { return 1U << ((row - 1) * side + column - 1); }

/// Full rows and full columns are all found before any is emptied.
unsigned without_full_lines(unsigned board) {
  unsigned full = 0;
  for (int line = 0; line < side; ++line) {
    for (const unsigned cells : {0xFU << line * side, 0x1111U << line}) {
      if ((board & cells) == cells) full |= cells;
    }
  }
  return board & ~full;
}

/// Plays the next move, or says what is wrong with it.
std::string place(unsigned& board, bool vertical, Tokens& moves) {
  std::string cell;
  for (const char* const what : {"its row", "its column"}) {
    const std::string token = moves.next();
    if (token.empty()) return std::string("expected ") + what + ", but the output ends";
    if (token.size() != 1 || token[0] < '1' || token[0] > '0' + side) {
      return std::string(what) + " is not 1, 2, 3 or 4";
    }
    cell += token + ' ';
  }
  const int row = cell[0] - '0';
  const int column = cell[2] - '0';
  if ((vertical ? row : column) == side) return "at " + cell + "it sticks out of the board";
  const unsigned cells =
      cell_at(row, column) | (vertical ? cell_at(row + 1, column) : cell_at(row, column + 1));
  if ((board & cells) != 0) return "at " + cell + "it covers a filled cell";
  board = without_full_lines(board | cells);
  return "";
}

/// Empty if the moves are right.
std::string fault_in(Tokens moves, const std::string& digits) {
  unsigned board = 0;
  for (std::size_t index = 0; index < digits.size(); ++index) {
    const bool vertical = digits[index] == '0';
    const std::string fault = place(board, vertical, moves);
    if (fault.empty()) continue;
    return "domino " + std::to_string(index + 1) +
           (vertical ? " (vertical): " : " (horizontal): ") + fault;
  }
  return moves.next().empty() ? "" : "expected the end of the output, but there is more";
}

/// Ends with a status that the judge takes as its own failure, and not the contestant's.
[[noreturn]] void give_up(const std::string& cause) {
  std::fprintf(stderr, "%s\n", cause.c_str());
  std::exit(EXIT_FAILURE);
}

std::FILE* open_file(const std::string& path, const char* mode) {
  std::FILE* const file = std::fopen(path.c_str(), mode);
  if (file == nullptr) give_up("cannot open " + path);
  return file;
}

std::string dominoes_in(const std::string& path) {
  std::FILE* const file = open_file(path, "rb");
  std::string digits = Tokens(file).next();
  std::fclose(file);
  if (digits.empty() || digits.find_first_not_of("01") != std::string::npos) {
    give_up(path + " is not a string of 0s and 1s");
  }
  return digits;
}

}  // namespace

int main(int count, char** words) {
  if (count < 4) give_up("usage: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT");
  const std::string fault = fault_in(Tokens(stdin), dominoes_in(words[1]));
  if (fault.empty()) return accepted;
  std::FILE* const feedback = open_file(std::string(words[3]) + "/judgemessage.txt", "w");
  std::fprintf(feedback, "%s\n", fault.c_str());
  std::fclose(feedback);
  return rejected;
}
