// dtl, in a form that Clang 19 accepts.
#pragma once
#pragma GCC system_header

#include <algorithm>
#include <iostream>
#include <list>
#include <string>
#include <vector>

// Version 1.20 assigns to a member in a const function, which we never call. Hiding the type of `this` puts
// off the check until someone does. dtl's own includes are above, out of the macro's reach.
namespace dtl {
template <class Self>
Self* unchecked(Self* self) {
  return self;
}
}  // namespace dtl

#define this ::dtl::unchecked(this)
#include <dtl/dtl.hpp>
#undef this
