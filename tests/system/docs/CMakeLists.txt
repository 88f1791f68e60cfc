find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(
  NAME docs_examples
  COMMAND Python3::Interpreter tests/system/docs/run_examples.py $<TARGET_FILE:gasworks>
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
gasworks_python_test(docs_links links_test.py)
