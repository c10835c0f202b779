find_package(assimp REQUIRED)
find_package(Eigen3 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Xml)

# The layer is split to avoid a dependency cycle: the import helper links burnish_models_shared, and burnish_models
# depends on the helper.
file(GLOB shared CONFIGURE_DEPENDS geometry/*.cpp scene/*.cpp files/atomic_file.cpp files/file_finder.cpp files/gltf_extras.cpp
     files/gltf_file.cpp files/json_fields.cpp files/paths.cpp files/scene_fields.cpp files/whole_file.cpp import/ipc_archive.cpp
     library/translations.cpp platform.cpp)
add_library(burnish_models_shared STATIC ${shared})
target_include_directories(burnish_models_shared PUBLIC ${PROJECT_BINARY_DIR}/layers/models)
target_link_libraries(burnish_models_shared PUBLIC Qt6::Gui glm::glm PRIVATE TBB::tbb)

# The helper's readers are a library, so that the fuzzer can link them.
file(GLOB_RECURSE helper CONFIGURE_DEPENDS import/helper/*.cpp)
set(readers ${helper})
list(FILTER readers EXCLUDE REGEX "/main\\.cpp$")
add_library(burnish_readers STATIC ${readers})
target_link_libraries(burnish_readers PUBLIC burnish_models_shared assimp::assimp PRIVATE Qt6::Xml TBB::tbb)
add_executable(burnish-import import/helper/main.cpp)
target_link_libraries(burnish-import PRIVATE burnish_readers)
install(TARGETS burnish-import DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/burnish)
file(RELATIVE_PATH helper_directory ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/burnish)

burnish_add_layer(models PUBLIC burnish_models_shared PRIVATE Eigen3::Eigen PkgConfig::stb TBB::tbb ZLIB::ZLIB)
get_target_property(sources burnish_models SOURCES)
list(REMOVE_ITEM sources ${shared} ${helper})
set_target_properties(burnish_models PROPERTIES SOURCES "${sources}" AUTORCC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_compile_definitions(burnish_models PRIVATE BURNISH_HELPER_NAME="burnish-import"
                                                  BURNISH_HELPER_DIRECTORY="${helper_directory}")
add_dependencies(burnish_models burnish-import)

foreach(target IN ITEMS burnish_models_shared burnish_readers burnish_models)
    burnish_use_qt(${target})
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS) # oneTBB has a function named emit.
endforeach()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE library RELATIVE ${resources} CONFIGURE_DEPENDS ${resources}/lessons/* ${resources}/presets/*
     ${resources}/rigs/*)
list(TRANSFORM library REPLACE ".+" "<file alias=\"\\0\">${resources}/\\0</file>")
list(JOIN library "\n" library)
file(CONFIGURE OUTPUT library.qrc CONTENT "<RCC><qresource>\n${library}\n</qresource></RCC>\n")
target_sources(burnish_models PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/library.qrc)

file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent -nounfinished)
qt_add_resources(burnish_models_shared translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled_translations})
