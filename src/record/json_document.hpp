// JSON as people save and type it, for records and settings alike.
#pragma once

#include <nlohmann/json.hpp>
#include <unordered_map>

#include "bastide/record.hpp"

namespace bastide {

/// Parses JSON, with or without comments, within the limits of a record: its size, and how deeply it nests.
/// In a `Fault::not_json`, `word` is the text that is out of place: empty if the file stops short, a comma if there is
/// one too many, a zero byte alone, and the whole line if that is not UTF-8 text. An empty file has no `line`.
Result<nlohmann::json, RecordError> read_json(std::string_view text);

/// Whether it is JSON with a comment in it, which would be lost if the text were written anew.
bool has_comments(std::string_view text);

/// Where in `text` each value of `document`, which was read from it, is written.
using Offsets = std::unordered_map<const nlohmann::json*, std::size_t>;
Offsets offsets_in(const nlohmann::json& document, std::string_view text);
std::size_t line_at(std::string_view text, std::size_t offset);

/// Whether a key or a word is `name`, whatever its letter case and the spaces round it.
bool spells(std::string_view typed, std::string_view name);

/// The member of an object whose key spells `name`, unless it is null.
const nlohmann::json* member_of(const nlohmann::json& object, std::string_view name);

std::optional<std::int64_t> whole_number_of(const nlohmann::json& value);  ///< From 7, 7.0 or "7".
std::optional<bool> flag_of(const nlohmann::json& value);                  ///< From true or "True".

}  // namespace bastide
