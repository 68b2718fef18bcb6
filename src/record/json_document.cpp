#include "record/json_document.hpp"

#include <cmath>
#include <sstream>

#include "record/text.hpp"
#include "rules/spelling.hpp"

namespace bastide {
namespace {

using nlohmann::json;

// Goes through a text without keeping any of it, so that absurd nesting is refused before it costs memory. Given the
// document that the text holds, it keeps pace with that too, to find where each value was written.
class JsonScout : public json::json_sax_t {
public:
    explicit JsonScout(std::string_view text, const json* document = nullptr)
        : input_(std::string(text)), next_(document) {}

    bool run() { return json::sax_parse(input_, this, json::input_format_t::json, true, true); }
    /// Of the last byte that was read at a syntax error.
    std::optional<std::size_t> offset() const { return offset_; }
    Offsets take_offsets() { return std::move(offsets_); }

    bool null() override { return pass(); }
    bool boolean(bool) override { return pass(); }
    bool number_integer(number_integer_t) override { return pass(); }
    bool number_unsigned(number_unsigned_t) override { return pass(); }
    bool number_float(number_float_t, const string_t&) override { return pass(); }
    bool string(string_t&) override { return pass(); }
    bool binary(binary_t&) override { return pass(); }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }
    bool key(string_t& name) override {
        const json* object = open_.back().value;
        next_ = object != nullptr && object->contains(name) ? &object->at(name) : nullptr;
        return true;
    }
    bool parse_error(std::size_t read, const std::string&, const json::exception&) override {
        offset_ = read - 1;
        return false;
    }

private:
    struct Open {
        const json* value;
        std::size_t items = 0;
    };

    bool pass() {
        if (!open_.empty() && open_.back().value != nullptr && open_.back().value->is_array()) {
            auto& [array, items] = open_.back();
            next_ = items < array->size() ? &array->at(items++) : nullptr;
        }
        if (next_ != nullptr) offsets_[next_] = std::streamoff(input_.tellg()) - 1;
        return true;
    }
    bool enter() {
        constexpr std::size_t deepest = 64;
        pass();
        open_.push_back({next_});
        return open_.size() <= deepest;
    }
    bool leave() {
        open_.pop_back();
        return true;
    }

    std::istringstream input_;
    std::vector<Open> open_;
    const json* next_;
    Offsets offsets_;
    std::optional<std::size_t> offset_;
};

// The parser takes a zero byte for the end of the text. Padding after the end loses nothing, but anything else would.
std::optional<RecordError> zero_byte_error(std::string_view text) {
    constexpr std::string_view padding("\0 \t\r\n", 5);
    const std::size_t at = text.find('\0');
    if (text.find_first_not_of(padding, at) == std::string_view::npos) return std::nullopt;
    return RecordError{.fault = Fault::not_json, .word = std::string(1, '\0'), .line = line_at(text, at)};
}

// The stretch of text round a byte that holds none of `bounds`.
std::string_view stretch_round(std::string_view text, std::size_t offset, std::string_view bounds) {
    const std::size_t from = text.substr(0, offset).find_last_of(bounds) + 1;
    return text.substr(from, text.find_first_of(bounds, offset + 1) - from);
}

RecordError syntax_error(std::string_view text, std::size_t offset) {
    constexpr std::string_view spaces = " \t\r\n";
    const auto error = [&](std::size_t at, std::string_view word) {
        return RecordError{.fault = Fault::not_json, .word = std::string(word), .line = line_at(text, at)};
    };
    if (trimmed(text).empty() || trimmed(text) == "\xEF\xBB\xBF") return {Fault::not_json};
    const std::size_t at = text.find_last_not_of(spaces, offset);
    if (offset >= text.size()) return error(at, "");
    if (const std::string_view line = stretch_round(text, at, "\n"); !is_utf8_text(line)) return error(at, line);

    const std::size_t before = text.substr(0, at).find_last_not_of(spaces);
    const bool closes = text[at] == ']' || text[at] == '}' || text[at] == ',';
    if (closes && before != std::string_view::npos && text[before] == ',') return error(before, ",");
    const std::size_t opening = text[at] == '"' ? text.substr(0, at).find_last_of("\"\n") : std::string_view::npos;
    if (opening != std::string_view::npos && text[opening] == '"')
        return error(at, text.substr(opening, at - opening + 1));
    const std::string_view word = stretch_round(text, at, " \t\r\n,:[]{}");
    return error(at, word == "," ? trimmed(stretch_round(text, at, "\n")) : word);
}

}  // namespace

Result<json, RecordError> read_json(std::string_view text) {
    if (text.size() > max_record_bytes) return RecordError{Fault::too_large};
    JsonScout scout(text);
    const bool is_json = scout.run();
    if (const auto error = zero_byte_error(text); error && (is_json || !is_saved_as_utf16(text))) return *error;
    if (is_json) return json::parse(text, nullptr, false, true);
    return scout.offset() ? syntax_error(text, *scout.offset()) : RecordError{Fault::too_deep};
}

bool has_comments(std::string_view text) { return !json::accept(text, false) && json::accept(text, true); }

Offsets offsets_in(const json& document, std::string_view text) {
    JsonScout scout(text, &document);
    scout.run();
    return scout.take_offsets();
}

std::size_t line_at(std::string_view text, std::size_t offset) {
    return std::ranges::count(text.substr(0, offset), '\n') + 1;
}

bool spells(std::string_view typed, std::string_view name) { return spelling::same(trimmed(folded(typed)), name); }

const json* member_of(const json& object, std::string_view name) {
    if (!object.is_object()) return nullptr;
    for (const auto& [key, value] : object.get_ref<const json::object_t&>())
        if (spells(key, name) && !value.is_null()) return &value;
    return nullptr;
}

std::optional<std::int64_t> whole_number_of(const json& value) {
    if (value.is_string()) return read_integer<std::int64_t>(trimmed(folded(value.get<std::string>())));
    if (!value.is_number()) return std::nullopt;
    constexpr double largest_exact = 0x1p53;
    const auto number = value.get<double>();
    if (number != std::trunc(number) || std::abs(number) > largest_exact) return std::nullopt;
    return static_cast<std::int64_t>(number);
}

std::optional<bool> flag_of(const json& value) {
    if (value.is_boolean()) return value.get<bool>();
    if (!value.is_string()) return std::nullopt;
    return spelling::read<bool>(spelling::Words<2>{"false", "true"}, trimmed(folded(value.get<std::string>())));
}

}  // namespace bastide
