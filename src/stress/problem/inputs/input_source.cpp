#include "stress/problem/inputs/input_source.hpp"

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock {

std::string InputSource::read_to_validate(const Source& file) const {
  return read_whole(file, std::size_t{256} << 20);
}

std::string InputSource::size_text(std::int64_t size) const { return with_commas(size); }

std::size_t shape_called(std::string_view name, const InputSource& inputs) {
  std::vector<std::string_view> names;
  for (const ShapeName& shape : inputs.shapes()) {
    if (shape.name == lower_case(name)) return names.size();
    names.push_back(shape.name);
  }
  throw InvalidArgument(formatted("--shape: {} has no shape {}; its shapes are {}", inputs.name(),
                                  in_quotes(name), joined(names, ", ")));
}

}  // namespace gridlock
