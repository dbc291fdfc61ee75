set(module_include_root "${CMAKE_CURRENT_SOURCE_DIR}")

foreach(example stealth breakout)
    add_module(${example} ${example} USES Ninewell::engine)
    add_executable(example-${example} ${example}/main.cpp)
    target_link_libraries(example-${example} PRIVATE ${example})
endforeach()

add_executable(example-square square/main.cpp)
target_link_libraries(example-square PRIVATE Ninewell::engine)

file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/stealth/maps" "${built_data}/example-stealth" SYMBOLIC)
