burnish_add_tests(tasks LINK burnish_tasks)
