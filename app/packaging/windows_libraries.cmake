# Runs during the install. windeployqt brings Qt and its plugins, but not the libraries that they and we use.
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE folder)
execute_process(COMMAND ${windeployqt} --no-translations --no-opengl-sw --no-system-d3d-compiler
                        --plugindir ${folder}/plugins ${folder}/nimscope.exe
                COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${folder}/qt.conf "[Paths]\nPrefix = .\n")

file(GLOB_RECURSE plugins ${folder}/plugins/*.dll)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${folder}/nimscope.exe ${folder}/nimscope-cli.exe MODULES ${plugins}
     DIRECTORIES ${library_folders}
     PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32"
     RESOLVED_DEPENDENCIES_VAR libraries
     CONFLICTING_DEPENDENCIES_PREFIX copied_already)
file(COPY ${libraries} DESTINATION ${folder})
