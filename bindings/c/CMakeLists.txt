# Builds Sinew with Cargo, and installs it as a CMake package. `add_subdirectory` gives the same targets.
cmake_minimum_required(VERSION 3.20)

file(STRINGS ../Cargo.toml version REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(sinew VERSION ${version} LANGUAGES C)
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(SINEW_PROFILE release CACHE STRING "Cargo's profile: release, or dev, which builds sooner and runs far slower")
set(SINEW_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
find_program(SINEW_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)

string(REGEX REPLACE "^dev$" debug folder "${SINEW_PROFILE}")
set(sinew_libraries "${SINEW_TARGET_DIR}/${folder}")
set(sinew_programs "${sinew_libraries}")
set(sinew_headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${sinew_headers}")
include(cmake/sinew-targets.cmake)
set_target_properties(sinew::shared sinew::static PROPERTIES IMPORTED_GLOBAL TRUE)

set(options --locked --target-dir "${SINEW_TARGET_DIR}")
add_custom_target(sinew-cargo ALL
    COMMAND "${SINEW_CARGO}" run ${options} --package sinew-c-generator write "${sinew_headers}"
    COMMAND "${SINEW_CARGO}" build ${options} --package sinew-c --profile ${SINEW_PROFILE}
    BYPRODUCTS "${sinew_headers}/sinew.h" "${sinew_shared}" "${sinew_static}" ${sinew_import}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)
add_dependencies(sinew::shared sinew-cargo)
add_dependencies(sinew::static sinew-cargo)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/sinew")
configure_package_config_file(cmake/sinew-config.cmake.in sinew-config.cmake INSTALL_DESTINATION "${package}"
    PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(sinew-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(FILES "${PROJECT_BINARY_DIR}/sinew-config.cmake" "${PROJECT_BINARY_DIR}/sinew-config-version.cmake"
    cmake/sinew-targets.cmake DESTINATION "${package}")
install(FILES "${sinew_headers}/sinew.h" TYPE INCLUDE)
install(FILES "${sinew_headers}/Sinew.cs" DESTINATION "${CMAKE_INSTALL_DATADIR}/sinew")
install(FILES "${sinew_static}" ${sinew_import} TYPE LIB)
if(WIN32)
    install(PROGRAMS "${sinew_shared}" TYPE BIN)
else()
    install(PROGRAMS "${sinew_shared}" TYPE LIB)
endif()
