# Defines sinew::static and sinew::shared, from the folders sinew_headers, sinew_libraries and sinew_programs.

set(sinew_static "${sinew_libraries}/${CMAKE_STATIC_LIBRARY_PREFIX}sinew${CMAKE_STATIC_LIBRARY_SUFFIX}")
if(WIN32)
    set(sinew_shared "${sinew_programs}/sinew.dll")
    set(sinew_import "${sinew_libraries}/${CMAKE_STATIC_LIBRARY_PREFIX}sinew.dll${CMAKE_STATIC_LIBRARY_SUFFIX}")
    set(sinew_system ntdll userenv ws2_32 dbghelp)
else()
    set(sinew_shared "${sinew_libraries}/libsinew${CMAKE_SHARED_LIBRARY_SUFFIX}")
    set(sinew_import "")
    find_package(Threads REQUIRED)
    set(sinew_system ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS} m)
endif()

add_library(sinew::static STATIC IMPORTED)
set_target_properties(sinew::static PROPERTIES
    IMPORTED_LOCATION "${sinew_static}"
    INTERFACE_INCLUDE_DIRECTORIES "${sinew_headers}"
    INTERFACE_LINK_LIBRARIES "${sinew_system}")

add_library(sinew::shared SHARED IMPORTED)
set_target_properties(sinew::shared PROPERTIES
    IMPORTED_LOCATION "${sinew_shared}"
    IMPORTED_IMPLIB "${sinew_import}"
    INTERFACE_INCLUDE_DIRECTORIES "${sinew_headers}")
