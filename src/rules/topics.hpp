// The sections that a profile asks for, by any of their names.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/value.hpp"
#include "reading/passages.hpp"

namespace rl {

// The keys of the names of each of a profile's `sections`.
std::vector<Names> topic_names(const Value& topics);

// The sections of the topic at `index`. A title that better fits another topic is not its.
std::vector<Passage> find_topic(Lines lines, std::size_t index, const std::vector<Names>& topics);

// The index of the topic whose first name is `name`.
std::optional<std::size_t> topic_named(const Value& name, const Value& topics);

// The first of a list of names, or of "a | b", for a message.
std::string first_name(const Value& names);

}  // namespace rl
