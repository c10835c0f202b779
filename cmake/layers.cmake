# Enables AUTOMOC and, with BURNISH_PRECOMPILE, the precompiled header for a target that uses Qt.
function(burnish_use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(BURNISH_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h)
    endif()
endfunction()

# Makes the current directory a static library, burnish_NAME. Its headers are included as "NAME/...", and are visible
# only to the targets that link it, so an include that violates the layering fails to compile.
function(burnish_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "EXCLUDE" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    if(layer_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${layer_EXCLUDE})
    endif()
    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${name} SYMBOLIC)

    add_library(burnish_${name} STATIC ${sources})
    target_include_directories(burnish_${name} PUBLIC ${root})
    target_link_libraries(burnish_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    burnish_use_qt(burnish_${name})
endfunction()
