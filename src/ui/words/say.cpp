#include "ui/words/say.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace bastide::ui {
namespace {

using Arguments = fmt::dynamic_format_arg_store<fmt::format_context>;

std::string filled_in(const char* text, Arguments& store, std::initializer_list<Named> arguments) {
    for (const Named& argument : arguments) store.push_back(fmt::arg(argument.name, argument.value));
    return fmt::vformat(text, store);
}

}  // namespace

std::string say(const char* text, std::initializer_list<Named> arguments) {
    if (arguments.size() == 0) return text;
    Arguments store;
    return filled_in(text, store, arguments);
}

std::string say_count(const char* one, const char* many, long long count, std::initializer_list<Named> arguments) {
    Arguments store;
    store.push_back(fmt::arg("count", count));
    return filled_in(count == 1 ? one : many, store, arguments);
}

}  // namespace bastide::ui
