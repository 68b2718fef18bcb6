# bastide.wasm, and the script that starts it. It has no `main`: the page calls what src/shell/web binds.
add_executable(bastide $<TARGET_OBJECTS:bastide_shell>)
target_link_libraries(bastide PRIVATE bastide_shell embind)
# The script is CommonJS, and the project's package.json says that a .js file is not.
file(WRITE ${PROJECT_BINARY_DIR}/package.json "{}\n")
target_link_options(bastide PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sINITIAL_MEMORY=24MB -sINCOMING_MODULE_JS_API=instantiateWasm)
