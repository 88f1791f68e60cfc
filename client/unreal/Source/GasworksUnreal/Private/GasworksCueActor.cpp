#include "GasworksCueActor.h"

#include "Components/SceneComponent.h"

AGasworksCueActor::AGasworksCueActor()
{
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	InitialLifeSpan = 3;
}
