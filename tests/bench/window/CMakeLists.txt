add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE burnish_ui burnish_preview Qt6::Test)

add_executable(feature_bench feature_bench.cpp ../../app/ui/window_fixture.cpp)
target_include_directories(feature_bench PRIVATE ../../app/ui)
target_link_libraries(feature_bench PRIVATE burnish_ui burnish_preview burnish_support)
