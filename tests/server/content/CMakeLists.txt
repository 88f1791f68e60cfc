gasworks_test(content LINK gasworks::content)
