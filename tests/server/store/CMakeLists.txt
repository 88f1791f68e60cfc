gasworks_test(store LINK gasworks::store gasworks::test_postgres LABELS threads)
