starwright_tests(TESTS FieldTest GalaxyTest KeplerTest LanesTest LIBRARIES sw::model)
starwright_tests(TESTS SystemPhysicsTest LIBRARIES sw::model)
