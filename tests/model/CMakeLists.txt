starwright_tests(TESTS FieldTest GalaxyTest KeplerTest LIBRARIES sw::model)
starwright_tests(TESTS SystemPhysicsTest LIBRARIES sw::model)
