#include "record/json_document.hpp"

namespace bastide {
namespace {

// Goes through the text without keeping any of it, so that absurd nesting is refused before it costs memory.
class NestingCheck : public nlohmann::json::json_sax_t {
public:
    std::optional<std::size_t> error_offset;

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool key(string_t&) override { return true; }
    bool start_object(std::size_t) override { return ++depth_ <= deepest; }
    bool start_array(std::size_t) override { return ++depth_ <= deepest; }
    bool end_object() override { return depth_-- > 0; }
    bool end_array() override { return depth_-- > 0; }
    bool parse_error(std::size_t read, const std::string&, const nlohmann::json::exception&) override {
        error_offset = read - 1;
        return false;
    }

private:
    static constexpr int deepest = 64;
    int depth_ = 0;
};

}  // namespace

Result<nlohmann::json, RecordError> read_json(std::string_view text) {
    if (text.size() > max_record_bytes) return RecordError{Fault::too_large};
    NestingCheck check;
    if (nlohmann::json::sax_parse(text, &check)) return nlohmann::json::parse(text);
    if (!check.error_offset) return RecordError{Fault::too_deep};
    const std::size_t line_ends = std::ranges::count(text.substr(0, *check.error_offset), '\n');
    return RecordError{.fault = Fault::not_json, .line = line_ends + 1};
}

}  // namespace bastide
