#include "stress/description/description.hpp"

#include <memory>

#include "base/io/source.hpp"
#include "binding.hpp"
#include "waiting.hpp"

namespace gridlock::python {
namespace {

struct SharedDescription {
  std::string text;
  /// Shared with any work that an interrupted call left behind.
  std::shared_ptr<const description::Description> parsed;
};

void parse_into(SharedDescription* place, const Text& given) {
  std::string text = read_whole(as_utf8(memory_source(given.bytes)), 2 * given.bytes.size());
  auto parsed = awaited(
      [text](const StopFlag&) { return std::make_shared<const description::Description>(text); });
  new (place) SharedDescription{std::move(text), std::move(parsed)};
}

std::string generate(const SharedDescription& shared, std::uint64_t seed,
                     std::optional<std::int64_t> size, const std::string& shape) {
  if (size && *size < 1) throw InvalidArgument("size must be at least 1");
  return awaited([=, parsed = shared.parsed](const StopFlag&) {
    Choices random(seed);
    const std::int64_t most = size.value_or(INT64_MAX);
    return parsed->generate(parsed->shape_named(shape), {.size = most, .cases = most}, random);
  });
}

void validate(const SharedDescription& shared, Text text) {
  awaited([parsed = shared.parsed, text = std::move(text)](const StopFlag&) {
    parsed->validate(text.bytes, description::Layout::strict);
  });
}

nb::dict shapes_of(const SharedDescription& shared) {
  nb::dict shapes;
  for (const description::Shape& shape : shared.parsed->shapes()) {
    shapes[nb::cast(shape.name)] = shape.summary;
  }
  return shapes;
}

}  // namespace

void bind_description(nb::module_& module) {
  public_class<SharedDescription>(
      module, "Description",
      "What a problem's valid inputs are, such as 'n 1..9; a[n] 1..n'. Raises InputError.")
      .def("__init__", parse_into, "text"_a)
      .def("generate", generate, nb::kw_only(), "seed"_a = 1, "size"_a = nb::none(),
           "shape"_a = "random",
           "A valid input, as `gridlock gen` prints it. `size` caps each count and length.")
      .def("validate", validate, "text"_a,
           "Raises InputError unless the input keeps strictly to the limits and the layout.")
      .def_prop_ro("shapes", shapes_of, "Each family of inputs that `generate` knows, described.")
      .def("__reduce__",
           [](const SharedDescription& shared) {
             return nb::make_tuple(nb::type<SharedDescription>(), nb::make_tuple(shared.text));
           })
      .def("__repr__", [](const SharedDescription& shared) {
        return nb::str("Description({!r})").format(shared.text);
      });
}

}  // namespace gridlock::python
