// The sections that a profile asks for, by any of their names.
#pragma once

#include <string>
#include <vector>

#include "data/value.hpp"
#include "rules/reading/passages.hpp"

namespace rl {

// `topics` is a profile's `sections`, and `topic` one of them.
std::vector<Passage> find_topic(Lines lines, const Value& topic, const Value& topics);

// The topic whose first name is `name`, or null.
const Value* topic_named(const Value& name, const Value& topics);

// The first of a list of names, or of "a | b", for a message.
std::string first_name(const Value& names);

}  // namespace rl
