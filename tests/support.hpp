// Helpers that the tests of several folders share.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <vector>

#include "draw/grid/cells.hpp"
#include "gridlock/error.hpp"

namespace gridlock {

inline void PrintTo(Cell cell, std::ostream* out) { *out << to_text(cell); }

/// The message of the `Thrown` that `action` throws, or "nothing was thrown".
template <typename Thrown = Error, typename Action>
std::string message_of(Action action) {
  try {
    action();
  } catch (const Thrown& error) {
    return error.what();
  }
  return "nothing was thrown";
}

}  // namespace gridlock
