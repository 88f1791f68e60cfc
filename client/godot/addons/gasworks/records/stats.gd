class_name GasworksStats
extends RefCounted
## How the connection is doing.

## False if [member GasworksClient.predict] is off, or if the server's simulation is of another
## release.
var predicting: bool
## [code]datagram[/code] or [code]stream[/code].
var transport: StringName
## In seconds.
var round_trip: float
## In seconds.
var jitter: float
## The share of recent datagrams that were lost, from 0 to 1.
var loss: float
## How often the server has disagreed with the prediction.
var corrections: int
