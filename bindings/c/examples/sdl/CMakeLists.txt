cmake_minimum_required(VERSION 3.20)
project(bridge C)
find_package(sinew REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)

add_executable(bridge bridge.c draw.c)
target_link_libraries(bridge sinew::shared $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
