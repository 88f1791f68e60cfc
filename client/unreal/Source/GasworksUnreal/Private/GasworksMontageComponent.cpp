#include "GasworksMontageComponent.h"

#include "Animation/AnimInstance.h"
#include "Animation/AnimMontage.h"
#include "Components/SkeletalMeshComponent.h"
#include "GameFramework/Actor.h"
#include "GasworksBridge.h"
#include "GasworksEntityComponent.h"

void UGasworksMontageComponent::BeginPlay()
{
	Super::BeginPlay();
	auto* Entity = GetOwner()->FindComponentByClass<UGasworksEntityComponent>();
	if (!Entity)
	{
		UE_LOG(LogGasworks, Error, TEXT("%s needs a Gasworks Entity component beside it."), *GetPathName());
		return;
	}
	Entity->OnMontageStarted.AddDynamic(this, &UGasworksMontageComponent::Play);
	Entity->OnMontageJumped.AddDynamic(this, &UGasworksMontageComponent::Play);
	Entity->OnMontageStopped.AddDynamic(this, &UGasworksMontageComponent::Stop);
}

void UGasworksMontageComponent::Play(FName Montage, float Position, float Rate)
{
	UAnimMontage* Asset = Montages.FindRef(Montage);
	UAnimInstance* Animation = FindAnimInstance();
	if (Asset && Animation)
		Animation->Montage_Play(Asset, Rate, EMontagePlayReturnType::MontageLength, Position);
}

void UGasworksMontageComponent::Stop(FName Montage)
{
	const UAnimMontage* Asset = Montages.FindRef(Montage);
	UAnimInstance* Animation = FindAnimInstance();
	if (Asset && Animation) Animation->Montage_Stop(Asset->GetDefaultBlendOutTime(), Asset);
}

UAnimInstance* UGasworksMontageComponent::FindAnimInstance() const
{
	const auto* Mesh = GetOwner()->FindComponentByClass<USkeletalMeshComponent>();
	return Mesh ? Mesh->GetAnimInstance() : nullptr;
}
