// Answers from the descriptors that are compiled into the program.
#include "server/gateway/grpc/reflection.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>

#include <set>

#include "grpc/reflection/reflection.pb.h"
#include "net/server/stream.h"

namespace gasworks::gateway {
namespace {

using google::protobuf::FileDescriptor;

void add_with_imports(const FileDescriptor& file, std::set<const FileDescriptor*>& added,
                      reflection::Response::Files& files) {
  if (!added.insert(&file).second) return;
  google::protobuf::FileDescriptorProto descriptor;
  file.CopyTo(&descriptor);
  files.add_descriptors(descriptor.SerializeAsString());
  for (int index = 0; index < file.dependency_count(); ++index) {
    add_with_imports(*file.dependency(index), added, files);
  }
}

}  // namespace

std::optional<std::string> reflect(const std::string& request,
                                   std::initializer_list<const char*> services) {
  reflection::Request asked;
  if (!asked.ParseFromString(request)) return std::nullopt;
  reflection::Response response;
  response.set_original_request(request);

  const auto& pool = *google::protobuf::DescriptorPool::generated_pool();
  const FileDescriptor* file = nullptr;
  if (asked.has_file_by_name()) file = pool.FindFileByName(asked.file_by_name());
  if (asked.has_file_of_symbol()) file = pool.FindFileContainingSymbol(asked.file_of_symbol());

  if (file != nullptr) {
    std::set<const FileDescriptor*> added;
    add_with_imports(*file, added, *response.mutable_files());
  } else if (asked.has_list_services()) {
    for (const char* name : services) response.mutable_services()->add_services()->set_name(name);
  } else {
    response.mutable_error()->set_code(static_cast<int>(net::Status::kNotFound));
    response.mutable_error()->set_message("no such file, symbol or extension");
  }
  return response.SerializeAsString();
}

}  // namespace gasworks::gateway
