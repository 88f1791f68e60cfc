gasworks_test(scenario LINK gasworks::scenario)
