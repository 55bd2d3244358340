#include "base/text/errors.hpp"
#include "binding.hpp"
#include "gridlock/error.hpp"

namespace gridlock::python {
namespace {

/// The kind that is bound last is tried first.
template <typename Kind>
nb::object bind_error(nb::module_& module, const char* name, nb::handle bases, const char* help) {
  nb::object error = nb::exception<Kind>(module, name, bases);
  error.attr("__module__") = "gridlock";
  error.attr("__doc__") = help;
  return error;
}

void bind_errors(nb::module_& module) {
  const nb::object error =
      bind_error<Error>(module, "Error", PyExc_Exception, "The base of every error of gridlock.");
  const nb::tuple bad_value = nb::make_tuple(error, nb::handle(PyExc_ValueError));
  const nb::object invalid = bind_error<InvalidArgument>(
      module, "InvalidArgument", bad_value, "An argument is outside what its function takes.");
  bind_error<OutOfBoard>(module, "OutOfBoard", invalid, "A cell is not on the board.");
  bind_error<InputError>(module, "InputError", bad_value,
                         "A text cannot be read. The message names the place and the cause.");
  bind_error<IllegalMove>(module, "IllegalMove", error,
                          "The rules do not allow a move. The board is unchanged.");
}

}  // namespace
}  // namespace gridlock::python

NB_MODULE(_core, module) {
  // A board that is still alive at exit is no leak worth telling a user about.
  nanobind::set_leak_warnings(false);
  module.attr("__version__") = GRIDLOCK_VERSION;
  gridlock::python::bind_errors(module);
  gridlock::python::bind_games(module);
  gridlock::python::bind_searches(module);
  gridlock::python::bind_description(module);
}
