#include "GasworksControlsComponent.h"

#include "Engine/LocalPlayer.h"
#include "EnhancedInputComponent.h"
#include "EnhancedInputSubsystems.h"
#include "GameFramework/PlayerController.h"
#include "GasworksBridge.h"
#include "InputAction.h"
#include "InputActionValue.h"
#include "InputMappingContext.h"
#include "Portable/GasworksInput.h"

UGasworksControlsComponent::UGasworksControlsComponent()
{
	PrimaryComponentTick.bCanEverTick = true;
	// Or a pawn that was walking would walk on behind the pause menu.
	PrimaryComponentTick.bTickEvenWhenPaused = true;
	// After the controller has read this frame's input, and before the subsystem sends it.
	PrimaryComponentTick.TickGroup = TG_DuringPhysics;
}

void UGasworksControlsComponent::BeginPlay()
{
	Super::BeginPlay();
	const APlayerController* Controller = GetOwner<APlayerController>();
	UEnhancedInputComponent* Input =
		Controller ? Cast<UEnhancedInputComponent>(Controller->InputComponent) : nullptr;
	if (!Input)
	{
		UE_LOG(LogGasworks, Error, TEXT("%s must be on a local player controller that uses Enhanced Input."),
			*GetPathName());
		return;
	}

	Held = MakePimpl<Gasworks::FHeldInputs>([this](const std::string& Tag, bool bDown) {
		gasworks_client* Client = Gasworks::ClientOf(*this);
		return (bDown ? gasworks_press(Client, Tag.c_str()) : gasworks_release(Client, Tag.c_str())) != 0;
	});
	BindActions(*Input);

	auto* Mappings =
		ULocalPlayer::GetSubsystem<UEnhancedInputLocalPlayerSubsystem>(Controller->GetLocalPlayer());
	if (Mappings && MappingContext) Mappings->AddMappingContext(MappingContext, /*Priority=*/0);
}

void UGasworksControlsComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Held.IsValid())
	{
		Held->ReleaseAll();
		gasworks_set_move(Gasworks::ClientOf(*this), 0, 0);
	}
	Super::EndPlay(EndPlayReason);
}

void UGasworksControlsComponent::TickComponent(
	float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	const UGasworksSubsystem* Subsystem = UWorld::GetSubsystem<UGasworksSubsystem>(GetWorld());
	// Until the pawn has spawned, the control rotation would overwrite its spawn point's yaw.
	if (!Held.IsValid() || !Subsystem || !Subsystem->GetOwnActor()) return;

	Held->Retry();
	const FRotator View = GetOwner<APlayerController>()->GetControlRotation();
	if (MoveAction)
	{
		const gasworks_vector Direction = Gasworks::MoveOf(Stick.X, Stick.Y, View.Yaw);
		gasworks_set_move(Subsystem->GetClient(), Direction.x, Direction.y);
	}
	if (bAimWithControlRotation)
	{
		const gasworks_aim Aim = Gasworks::AimOf(View.Yaw, View.Pitch);
		gasworks_set_aim(Subsystem->GetClient(), Aim.yaw, Aim.pitch);
	}
}

void UGasworksControlsComponent::BindActions(UEnhancedInputComponent& Input)
{
	if (MoveAction)
	{
		Input.BindAction(MoveAction, ETriggerEvent::Triggered, this, &ThisClass::Move);
		Input.BindAction(MoveAction, ETriggerEvent::Completed, this, &ThisClass::StopMoving);
		Input.BindAction(MoveAction, ETriggerEvent::Canceled, this, &ThisClass::StopMoving);
	}
	if (LookAction) Input.BindAction(LookAction, ETriggerEvent::Triggered, this, &ThisClass::Look);
	if (ConfirmAction) Input.BindAction(ConfirmAction, ETriggerEvent::Started, this, &ThisClass::Confirm);
	if (CancelAction) Input.BindAction(CancelAction, ETriggerEvent::Started, this, &ThisClass::Cancel);
	for (const auto& Row : InputTags)
	{
		if (!Row.Key) continue;
		Input.BindAction(Row.Key, ETriggerEvent::Started, this, &ThisClass::Press, Row.Value);
		Input.BindAction(Row.Key, ETriggerEvent::Completed, this, &ThisClass::Release, Row.Value);
		Input.BindAction(Row.Key, ETriggerEvent::Canceled, this, &ThisClass::Release, Row.Value);
	}
}

void UGasworksControlsComponent::Move(const FInputActionValue& Value)
{
	Stick = Value.Get<FVector2D>();
}

void UGasworksControlsComponent::StopMoving()
{
	Stick = FVector2D::ZeroVector;
}

void UGasworksControlsComponent::Look(const FInputActionValue& Value)
{
	const FVector2D Turn = Value.Get<FVector2D>();
	APlayerController* Controller = GetOwner<APlayerController>();
	Controller->AddYawInput(static_cast<float>(Turn.X));
	Controller->AddPitchInput(static_cast<float>(Turn.Y));
}

void UGasworksControlsComponent::Confirm()
{
	gasworks_confirm_targeting(Gasworks::ClientOf(*this));
}

void UGasworksControlsComponent::Cancel()
{
	gasworks_cancel_targeting(Gasworks::ClientOf(*this));
}

void UGasworksControlsComponent::Press(FGameplayTag Tag)
{
	const std::string Name = Gasworks::ToUtf8(Tag.GetTagName());
	gasworks_client* Client = Gasworks::ClientOf(*this);
	if (gasworks_get_match(Client) &&
		gasworks_find_id(Client, GASWORKS_NAMES_TAGS, Name.c_str()) == GASWORKS_NO_ID)
	{
		UE_LOG(LogGasworks, Warning, TEXT("The server's pack has no input tag %s."), *Tag.ToString());
	}
	Held->Press(Name);
}

void UGasworksControlsComponent::Release(FGameplayTag Tag)
{
	Held->Release(Gasworks::ToUtf8(Tag.GetTagName()));
}
