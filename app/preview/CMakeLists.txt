# Qt links the system's libGL. With WHOLE_ARCHIVE, the renderer defines every gl* symbol regardless of link order.
burnish_add_layer(preview PUBLIC burnish_models burnish_tasks $<LINK_LIBRARY:WHOLE_ARCHIVE,burnish_renderer>
                  PRIVATE TBB::tbb)
target_compile_definitions(burnish_preview PRIVATE QT_NO_KEYWORDS) # oneTBB has a function named emit.
