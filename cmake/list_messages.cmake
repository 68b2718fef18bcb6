# Writes the gettext catalogue INPUT to OUTPUT as C++: the table `messages` and the function `plural_form`. A
# catalogue's strings and its plural rule are in the syntax of C, so only the words between them have to change.
cmake_minimum_required(VERSION 3.25)
execute_process(COMMAND ${MSGATTRIB} --translated --no-fuzzy --no-obsolete --no-wrap ${INPUT}
  OUTPUT_VARIABLE text ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
if(NOT text MATCHES "\"Plural-Forms: *nplurals=[0-9]+; *plural=([^;]+);")
  message(FATAL_ERROR "${INPUT} has no Plural-Forms in its header.")
endif()
set(rule "${CMAKE_MATCH_1}")

# The header ends at the first empty line.
string(FIND "${text}" "\n\n" header_end)
string(SUBSTRING "${text}\n" ${header_end} -1 text)
string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
string(REPLACE "\"\n\"" "" text "${text}")
string(REGEX REPLACE "\nmsgid_plural [^\n]*" "" text "${text}")
string(REPLACE "\n\nmsgid " "\n\nmsgctxt \"\"\nmsgid " text "${text}")
string(REPLACE "\"\n\n" "\"}},\n" text "${text}")
string(REPLACE "\nmsgctxt " "\n{" text "${text}")
string(REGEX REPLACE "\nmsgstr(\\[0\\])? " ", {" text "${text}")
string(REGEX REPLACE "\n(msgid|msgstr\\[[0-9]\\]) " ", " text "${text}")

file(WRITE ${OUTPUT} "constexpr Message messages[]{${text}};\n"
  "std::size_t plural_form([[maybe_unused]] long long n) { return static_cast<std::size_t>(${rule}); }\n")
