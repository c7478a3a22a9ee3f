# What `cmake --install` puts in place. Every path in it is relative, so the folder can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/seabattle")
set(runtime_dir "${CMAKE_INSTALL_LIBDIR}")

install(DIRECTORY "${SEABATTLE_INCLUDE_DIR}/" TYPE INCLUDE)
file(GLOB licences "${root}/LICENSE-*")
install(FILES ${licences} DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/seabattle")
install(FILES "${SEABATTLE_LIBRARY_DIR}/${static_name}" TYPE LIB)
if(import_name)
    set(runtime_dir "${CMAKE_INSTALL_BINDIR}")
    install(FILES "${SEABATTLE_LIBRARY_DIR}/${import_name}" TYPE LIB)
elseif(NOT link_name STREQUAL shared_name)
    file(CREATE_LINK "${shared_name}" "${SEABATTLE_LIBRARY_DIR}/${link_name}" SYMBOLIC)
    install(FILES "${SEABATTLE_LIBRARY_DIR}/${link_name}" TYPE LIB)
endif()
if(shared_name)
    install(PROGRAMS "${SEABATTLE_LIBRARY_DIR}/${shared_name}" DESTINATION "${runtime_dir}")
endif()

configure_package_config_file(cmake/config.cmake.in "${PROJECT_BINARY_DIR}/package/seabattleConfig.cmake"
    INSTALL_DESTINATION "${package_dir}"
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR runtime_dir)
# The program is compiled again with the new header, so any later version will do.
write_basic_package_version_file("${PROJECT_BINARY_DIR}/package/seabattleConfigVersion.cmake"
    COMPATIBILITY AnyNewerVersion)
install(DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION "${package_dir}")
install(FILES "${PROJECT_BINARY_DIR}/seabattleTargets.cmake" DESTINATION "${package_dir}")

file(RELATIVE_PATH include_from_lib "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN system_libraries " " system_flags)
configure_file(cmake/seabattle.pc.in seabattle.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/seabattle.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
