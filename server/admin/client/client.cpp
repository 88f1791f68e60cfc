// Blocking calls to a server's admin API.
#include "server/admin/client/client.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/impl/codegen/proto_utils.h>
#include <grpcpp/security/credentials.h>

#include <utility>
#include <vector>

#include "server/store/validation.h"

namespace gasworks::admin {
namespace {

using google::protobuf::Message;

// The server's heartbeat comes this often.
constexpr std::chrono::seconds kStreamSilence{5};

std::string path_of(const Message& request) {
  std::string method(request.GetDescriptor()->name());
  method.resize(method.rfind("Request"));
  return "/gasworks.v1.Admin/" + method;
}

// Protobuf would send other bytes all the same, and the server could say only "malformed".
void require_text_fields(const Message& request) {
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  request.GetReflection()->ListFields(request, &fields);
  for (const auto* field : fields) {
    if (field->type() != google::protobuf::FieldDescriptor::TYPE_STRING || field->is_repeated())
      continue;
    if (store::is_text(request.GetReflection()->GetString(request, field))) continue;
    throw Failure(grpc::INVALID_ARGUMENT, std::string(field->name()) + " is not UTF-8 text");
  }
}

}  // namespace

// One request, and as many responses as it has.
class Client::Exchange {
 public:
  Exchange(const Client& client, const Message& request) : options_(client.options_) {
    require_text_fields(request);
    if (!options_.token.empty()) context_.AddMetadata("authorization", "Bearer " + options_.token);
    stream_ = grpc::TemplatedGenericStub<Message, Message>(client.channel_)
                  .PrepareCall(&context_, path_of(request), &queue_);
    stream_->StartCall(this);
    if (!await(options_.timeout)) return;
    stream_->WriteLast(request, {}, this);
    await(options_.timeout);
  }

  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange() { context_.TryCancel(); }

  bool read(Message& response, std::chrono::milliseconds patience) {
    stream_->Read(&response, this);
    return await(patience);
  }

  void finish() {
    grpc::Status status;
    stream_->Finish(&status, this);
    await(options_.timeout);
    if (status.ok()) return;
    if (timed_out_) {
      throw Failure(grpc::DEADLINE_EXCEEDED, "no answer from " + options_.address + " in time");
    }
    throw Failure(status.error_code(), status.error_message());
  }

 private:
  bool await(std::chrono::milliseconds patience) {
    void* tag = nullptr;
    bool ok = false;
    const auto deadline = std::chrono::system_clock::now() + patience;
    if (queue_.AsyncNext(&tag, &ok, deadline) == grpc::CompletionQueue::GOT_EVENT) return ok;
    timed_out_ = true;
    context_.TryCancel();
    return queue_.Next(&tag, &ok) && ok;
  }

  const ClientOptions& options_;
  grpc::CompletionQueue queue_;
  grpc::ClientContext context_;
  std::unique_ptr<grpc::ClientAsyncReaderWriter<Message, Message>> stream_;
  bool timed_out_ = false;
};

Client::Client(ClientOptions options) : options_(std::move(options)) {
  grpc::SslCredentialsOptions tls;
  tls.pem_root_certs = options_.tls_authority;
  grpc::ChannelArguments arguments;
  // A proxy from the environment is meant for the web, and would be shown the token.
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  // So that a new client does not inherit an old one's wait before reconnecting.
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  channel_ = grpc::CreateCustomChannel(
      options_.address,
      options_.tls ? grpc::SslCredentials(tls) : grpc::InsecureChannelCredentials(), arguments);
}

void Client::call(const Message& request, Message& response) const {
  Exchange exchange(*this, request);
  const bool answered = exchange.read(response, options_.timeout);
  exchange.finish();
  if (!answered) throw Failure(grpc::INTERNAL, "the server sent no response");
}

void Client::watch(const v1::WatchEventsRequest& request,
                   const std::function<bool(const v1::WatchEventsResponse&)>& on_response) const {
  Exchange exchange(*this, request);
  v1::WatchEventsResponse response;
  while (exchange.read(response, kStreamSilence + options_.timeout)) {
    if (!on_response(response)) return;
  }
  exchange.finish();
}

}  // namespace gasworks::admin
