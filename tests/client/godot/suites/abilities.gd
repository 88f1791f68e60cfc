extends "../support/suite.gd"


func test_the_pack_describes_each() -> void:
	await join()
	var shoot := abilities.get_ability(&"shoot")
	same([shoot.name, shoot.level, shoot.input, shoot.result], [&"Shoot", 1, &"Input.Fire", &"ok"])
	same([shoot.targeting, shoot.targeting_range, shoot.cooldown], [&"line", 20.0, 0.0])
	same(abilities.get_ability(&"Rage").costs, {&"Mana": 30.0})
	same(abilities.get_ability(&"Rage").input, &"")
	same(abilities.get_ability(&"Blink"), null)
	check(not abilities.activate(&"Nothing"))


func test_a_cost_is_paid_and_then_refuses() -> void:
	await join()
	var changes := record(abilities.attribute_changed)
	var activations := record(abilities.ability_activated)
	var verdicts := record(abilities.activation_judged)
	await use(&"Rage")
	same(changes, [[&"Mana", 20.0, 50.0]])
	same(activations, [[&"Rage", verdicts[0][2]]])
	var rage := abilities.get_ability(&"Rage")
	check(rage.active and not rage.can_activate())
	same(rage.result, &"cost")
	abilities.activate(&"Rage")
	await until_heard(verdicts, 2)
	same(verdicts[1].slice(0, 2), [&"Rage", &"cost"])


func test_charges_run_out_and_the_cooldown_ends() -> void:
	await join()
	var starts := record(abilities.cooldown_started)
	var ends := record(abilities.cooldown_ended)
	var dodge := abilities.get_ability(&"Dodge")
	same([dodge.charges, dodge.max_charges, dodge.cooldown], [2, 2, 40.0])
	same(dodge.get_cooldown_ratio(), 0.0)
	await use(&"Dodge")
	same(abilities.get_ability(&"Dodge").charges, 1)
	await use(&"Dodge")
	dodge = abilities.get_ability(&"Dodge")
	same([dodge.charges, dodge.result, dodge.cooldown_duration], [0, &"on_cooldown", 40.0])
	check(dodge.cooldown_left > 0 and dodge.cooldown_left < 40)
	near(dodge.get_cooldown_ratio(), dodge.cooldown_left / 40)
	same([starts.size(), ends.size()], [1, 0])
	await use(&"Refresh")
	for told: GasworksAbility in [starts[0][0], ends[0][0]]:
		same(told.name, &"Dodge")


func test_a_grant_comes_and_goes() -> void:
	await join()
	var grants := record(abilities.ability_granted)
	var revocations := record(abilities.ability_revoked)
	gasworks(["admin", "grant", client.player_id, "Blink", "--level", "3"])
	await until_heard(grants)
	gasworks(["admin", "revoke", client.player_id, "Blink"])
	await until_heard(revocations)
	for told: GasworksAbility in [grants[0][0], revocations[0][0]]:
		same([told.name, told.level], [&"Blink", 3])


func test_an_effect_is_added_stacked_and_removed() -> void:
	await join()
	var effects := [
		record(abilities.effect_added),
		record(abilities.effect_stacks_changed),
		record(abilities.effect_removed),
	]
	var tags := [record(abilities.tag_added), record(abilities.tag_removed)]
	await use(&"Shine")
	await use(&"Shine")
	var glow := abilities.effects[0]
	same([glow.name, glow.stacks, glow.inhibited], [&"Glow", 2, false])
	same([glow.source_id, abilities.get_stacks(&"glow")], [client.own_entity.id, 2])
	near(glow.time_left, 1000, 60)
	await use(&"Dim")
	same(effects, [[[&"Glow"]], [[&"Glow", 2]], [[&"Glow"]]])
	same(tags, [[[&"State.Glowing.Blue"]], [[&"State.Glowing.Blue"]]])


func test_an_activation_that_a_stun_overtook_is_undone() -> void:
	var heard: Array[Array] = []
	var listen := func() -> void:
		heard.append_array([record(abilities.ability_activated), record(abilities.ability_undone)])
	await mispredict([], listen)
	await until_heard(record(abilities.activation_judged))
	same(heard[0].size(), 1)
	same(heard[1], heard[0])
	same(abilities.get_ability(&"Rage").result, &"blocked_tags")
	same(abilities.effects[0].time_left, INF)


func test_a_hit_is_claimed_and_judged() -> void:
	await join()
	var claims := record(abilities.target_data_sent)
	var verdicts := record(abilities.target_data_judged)
	client.aim_at(find_pawn(&"Dummy").position)
	await land(&"Shoot")
	var key: int = verdicts.back()[2]
	same(claims.back(), [&"Shoot", find_pawn(&"Dummy").id, key])
	same(verdicts.back(), [&"Shoot", &"valid", key])


func test_a_location_is_previewed_and_confirmed() -> void:
	await join()
	var starts := record(abilities.targeting_started)
	var ends := record(abilities.targeting_ended)
	client.aim_at(Vector3(5, 0, 3))
	await use(&"Meteor")
	var preview := abilities.previews[0]
	check(preview.ability == &"Meteor" and preview.has_location)
	near_point(preview.location, Vector3(5, 0, 3), 0.05)
	same([starts, ends], [[[&"Meteor"]], []])
	check(abilities.confirm_targeting())
	var area := await until_kind(GasworksEntity.Kind.AREA)
	near_point(area.position, Vector3(5, 0, 3), 0.05)
	same([area.ability, area.radius, ends], [&"Meteor", 1.5, [[&"Meteor"]]])


func test_an_actor_is_previewed_and_cancelled() -> void:
	await join()
	var ends := record(abilities.targeting_ended)
	var claims := record(abilities.target_data_sent)
	await use(&"Single")
	same(abilities.previews[0].actor_ids, [find_pawn(&"Dummy").id])
	check(abilities.cancel_targeting())
	await until_heard(ends)
	same([abilities.previews, claims], [[], []])


func test_a_chosen_location_replaces_the_aimed_one() -> void:
	await join()
	var verdicts := record(abilities.target_data_judged)
	client.aim_at(Vector3(5, 0, 3))
	await use(&"Meteor")
	check(abilities.choose_location(&"Meteor", Vector3(5.06, 0, 3)))
	abilities.confirm_targeting()
	await until_heard(verdicts)
	same(verdicts[0][1], &"valid")
	await use(&"Meteor")
	check(abilities.choose_location(&"Meteor", Vector3(3, 0, 5)))
	abilities.confirm_targeting()
	await until_heard(verdicts, 2)
	same(verdicts[1][1], &"missed")


func test_actors_fields_and_values_can_be_chosen() -> void:
	await join()
	client.set_aim(PI / 2, 0)
	var dummy_id := find_pawn(&"Dummy").id
	await land(&"Execute", func() -> bool: return abilities.choose_actors(&"Execute", [dummy_id]))
	await until(find_pawn(&"Dummy").has_tag.bind(&"State.Dead"))
	await land(&"Dial", func() -> bool: return abilities.choose_struct(&"Dial", {&"power": 6.5}))
	same(client.own_entity.get_attribute(&"Noted"), 6.5)
	await land(&"Pick", abilities.choose_enum.bind(&"Pick", &"Turn"))
	await until(func() -> bool: return client.own_entity.pawn == &"Ogre")


func test_the_inventory_follows_a_switch_a_shot_and_a_drop() -> void:
	var inventory := GasworksInventory.new()
	await join([inventory])
	var changes := record(inventory.changed)
	var slots := record(inventory.slot_changed)
	var equipped := record(inventory.item_equipped)
	same([inventory.items.keys(), inventory.count(&"ore")], [[0, 1, 2, 3], 2])
	check(inventory.get_item(0).equipped and not inventory.get_item(1).equipped)

	check(not abilities.choose_slot(&"Swap", -1))
	await land(&"Swap", abilities.choose_slot.bind(&"Swap", 1))
	var bow: GasworksItem = equipped[0][0]
	same([bow.name, bow.slot, bow.count, bow.attributes], [&"Bow", 1, 1, {&"item.Arrows": 7.0}])
	same(client.own_entity.get_attribute_max(&"item.Arrows"), 9.0)
	await use(&"Loose")
	same(inventory.get_item(1).attributes, {&"item.Arrows": 6.0})
	await use(&"Drop")
	same(slots.back(), [3, null])
	same([changes.size(), slots.size(), equipped.size()], [3, 4, 1])
