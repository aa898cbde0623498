// The message with which input is refused.
#pragma once

#include <string>

#include "text/error.hpp"

namespace rl::test {

// "accepted" if `act` throws no Error.
template <class Act>
std::string refusal_of(const Act& act) {
  try {
    act();
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace rl::test
