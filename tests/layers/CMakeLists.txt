# All modules share an include path, so only this test keeps one from including another that it does not link.

# Adds to `found` the libraries that a target's `property` names, and those that they pass on.
function(add_linked_modules target property)
    get_target_property(libraries ${target} ${property})
    list(FILTER libraries INCLUDE REGEX "^sw::")
    foreach(library IN LISTS libraries)
        if(NOT library IN_LIST found)
            list(APPEND found ${library})
            add_linked_modules(${library} INTERFACE_LINK_LIBRARIES)
        endif()
    endforeach()
    set(found ${found} PARENT_SCOPE)
endfunction()

file(GLOB modules RELATIVE ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR}/lib/*)
foreach(module IN LISTS modules)
    set(found sw::${module})
    add_linked_modules(sw::${module} LINK_LIBRARIES)
    list(TRANSFORM found REPLACE "^sw::" "")
    set(others ${modules} cli editor systemview)
    list(REMOVE_ITEM others ${found})
    list(JOIN others "|" others)
    add_test(NAME Layers.${module}
        COMMAND sh -c [[grep -rnE "$0" "$1"; test $? = 1]] "#include \"(${others})/" ${PROJECT_SOURCE_DIR}/lib/${module})
endforeach()
