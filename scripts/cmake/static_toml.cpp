// Debian has no static toml++ library. This unit is one.
#define TOML_IMPLEMENTATION
#include <toml++/toml.h>
