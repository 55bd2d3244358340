// What was read from a statement, as text that a test can compare.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/statement/markup/markup.hpp"

namespace gridlock::statement {

/// A line for each block. Items start with dashes, and preformatted blocks with a bar.
inline std::string shown_blocks(const Blocks& blocks) {
  std::vector<std::string> lines;
  for (const Block& block : blocks) {
    std::string line(block.kind == Block::Kind::item ? block.depth : 0, '-');
    if (block.kind == Block::Kind::preformatted) line = "|";
    for (const Span& span : block.spans) {
      const char* const mark = span.kind == Span::Kind::formula ? "$"
                               : span.kind == Span::Kind::code  ? "`"
                                                                : "";
      line += mark + span.text + mark + (span.ambiguity.empty() ? "" : "[" + span.ambiguity + "]");
    }
    lines.push_back(line);
  }
  return joined(lines, "\n");
}

inline Sections sections_in(std::string_view text) { return read_sections(text, "problem"); }

inline std::vector<std::string> shown_samples(const Sections& sections) {
  std::vector<std::string> samples;
  samples.reserve(sections.samples.size());
  for (const Sample& sample : sections.samples)
    samples.push_back(sample.input + "=> " + sample.output);
  return samples;
}

inline std::string input_on_page(std::string_view html) {
  return shown_blocks(sections_in("<!DOCTYPE html><h2>Input</h2><p>" + std::string(html)).input);
}

}  // namespace gridlock::statement
