# The admin API's and the replays' messages, on Protocol Buffers' library. gasworks::proto holds those
# that they import; the game itself uses wire/messages. Include "gasworks/v1/admin.pb.h" and so on.

# Module mode first: Debian's gRPC package expects these targets to exist already.
find_package(Protobuf REQUIRED GLOBAL)
find_package(gRPC CONFIG REQUIRED GLOBAL)
find_program(GRPC_CPP_PLUGIN grpc_cpp_plugin REQUIRED)

# Makes gasworks::<name> from the messages of FILES or, with SERVICES, from their services.
function(gasworks_proto_library name)
  cmake_parse_arguments(ARG "SERVICES" "PACKAGE" "FILES;LINK" ${ARGN})
  if(NOT ARG_PACKAGE)
    set(ARG_PACKAGE gasworks/v1)
  endif()
  file(GLOB protos CONFIGURE_DEPENDS ${ARG_PACKAGE}/*.proto)
  set(out ${CMAKE_CURRENT_BINARY_DIR})
  if(ARG_SERVICES)
    set(suffix grpc.pb)
    set(options --grpc_out=${out} --plugin=protoc-gen-grpc=${GRPC_CPP_PLUGIN})
  else()
    set(suffix pb)
    set(options --cpp_out=${out})
  endif()
  set(sources "")
  foreach(file IN LISTS ARG_FILES)
    set(stem ${out}/${ARG_PACKAGE}/${file}.${suffix})
    add_custom_command(
      OUTPUT ${stem}.cc ${stem}.h
      COMMAND protobuf::protoc -I${CMAKE_CURRENT_SOURCE_DIR} ${options}
              ${CMAKE_CURRENT_SOURCE_DIR}/${ARG_PACKAGE}/${file}.proto
      DEPENDS ${protos}
      VERBATIM)
    list(APPEND sources ${stem}.cc ${stem}.h)
    gasworks_own_headers(gasworks_${name} ${ARG_PACKAGE}/${file}.${suffix}.h)
  endforeach()
  add_library(gasworks_${name} STATIC ${sources})
  add_library(gasworks::${name} ALIAS gasworks_${name})
  # Generated files reuse their static names, so they cannot share a unity file.
  set_target_properties(gasworks_${name} PROPERTIES EXPORT_NAME ${name} UNITY_BUILD OFF)
  target_include_directories(
    gasworks_${name} SYSTEM PUBLIC $<BUILD_INTERFACE:${out}>
                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/gasworks>)
  target_link_libraries(gasworks_${name} PUBLIC ${ARG_LINK})
endfunction()

gasworks_proto_library(proto FILES content game LINK protobuf::libprotobuf)
gasworks_proto_library(replay_proto FILES replay LINK gasworks::proto)
gasworks_proto_library(admin_proto FILES admin LINK gasworks::proto)
gasworks_proto_library(admin_grpc SERVICES FILES admin LINK gasworks::admin_proto gRPC::grpc++)
