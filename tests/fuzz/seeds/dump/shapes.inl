b2Vec2 g(0, -10);
m_world->SetGravity(g);
b2Body** bodies = (b2Body**)b2Alloc(3 * sizeof(b2Body*));
b2Joint** joints = (b2Joint**)b2Alloc(0 * sizeof(b2Joint*));
{
  b2BodyDef bd;
  bd.type = b2BodyType(2);
  bd.position.Set(3, 2);
  bd.angle = 0;
  bd.linearVelocity.Set(0, 1);
  bd.angularVelocity = 1;
  bd.linearDamping = 0;
  bd.angularDamping = 0;
  bd.allowSleep = bool(4);
  bd.awake = bool(2);
  bd.fixedRotation = bool(0);
  bd.bullet = bool(0);
  bd.enabled = bool(32);
  bd.gravityScale = 1;
  bodies[0] = m_world->CreateBody(&bd);

  {
    b2FixtureDef fd;
    fd.friction = 0.200000003;
    fd.restitution = 0;
    fd.restitutionThreshold = 1;
    fd.density = 2;
    fd.isSensor = bool(0);
    fd.filter.categoryBits = uint16(1);
    fd.filter.maskBits = uint16(65535);
    fd.filter.groupIndex = int16(0);
    b2PolygonShape shape;
    b2Vec2 vs[8];
    vs[0].Set(0.601842999, -1.3570081);
    vs[1].Set(2.35700798, -0.398157001);
    vs[2].Set(1.398157, 1.3570081);
    vs[3].Set(-0.3570081, 0.398157001);
    shape.Set(vs, 4);

    fd.shape = &shape;

    bodies[0]->CreateFixture(&fd);
  }
}
{
  b2BodyDef bd;
  bd.type = b2BodyType(2);
  bd.position.Set(1, 2);
  bd.angle = 0;
  bd.linearVelocity.Set(0, 0);
  bd.angularVelocity = 0;
  bd.linearDamping = 0;
  bd.angularDamping = 0;
  bd.allowSleep = bool(4);
  bd.awake = bool(2);
  bd.fixedRotation = bool(0);
  bd.bullet = bool(0);
  bd.enabled = bool(32);
  bd.gravityScale = 1;
  bodies[1] = m_world->CreateBody(&bd);

  {
    b2FixtureDef fd;
    fd.friction = 0.200000003;
    fd.restitution = 0;
    fd.restitutionThreshold = 1;
    fd.density = 1;
    fd.isSensor = bool(0);
    fd.filter.categoryBits = uint16(1);
    fd.filter.maskBits = uint16(65535);
    fd.filter.groupIndex = int16(0);
    b2CircleShape shape;
    shape.m_radius = 0.5;
    shape.m_p.Set(0, 0);

    fd.shape = &shape;

    bodies[1]->CreateFixture(&fd);
  }
}
{
  b2BodyDef bd;
  bd.type = b2BodyType(0);
  bd.position.Set(0, 0);
  bd.angle = 0;
  bd.linearVelocity.Set(0, 0);
  bd.angularVelocity = 0;
  bd.linearDamping = 0;
  bd.angularDamping = 0;
  bd.allowSleep = bool(4);
  bd.awake = bool(0);
  bd.fixedRotation = bool(0);
  bd.bullet = bool(0);
  bd.enabled = bool(32);
  bd.gravityScale = 1;
  bodies[2] = m_world->CreateBody(&bd);

  {
    b2FixtureDef fd;
    fd.friction = 0.200000003;
    fd.restitution = 0;
    fd.restitutionThreshold = 1;
    fd.density = 0;
    fd.isSensor = bool(0);
    fd.filter.categoryBits = uint16(1);
    fd.filter.maskBits = uint16(65535);
    fd.filter.groupIndex = int16(0);
    b2EdgeShape shape;
    shape.m_radius = 0.00999999978;
    shape.m_vertex0.Set(-1, 0);
    shape.m_vertex1.Set(0, 0);
    shape.m_vertex2.Set(1, 0);
    shape.m_vertex3.Set(2, 0);
    shape.m_oneSided = bool(1);

    fd.shape = &shape;

    bodies[2]->CreateFixture(&fd);
  }
  {
    b2FixtureDef fd;
    fd.friction = 0.200000003;
    fd.restitution = 0;
    fd.restitutionThreshold = 1;
    fd.density = 0;
    fd.isSensor = bool(0);
    fd.filter.categoryBits = uint16(1);
    fd.filter.maskBits = uint16(65535);
    fd.filter.groupIndex = int16(0);
    b2ChainShape shape;
    b2Vec2 vs[4];
    vs[0].Set(0, 0);
    vs[1].Set(1, 0);
    vs[2].Set(1, 1);
    vs[3].Set(0, 0);
    shape.CreateChain(vs, 4);
    shape.m_prevVertex.Set(1, 1);
    shape.m_nextVertex.Set(1, 0);

    fd.shape = &shape;

    bodies[2]->CreateFixture(&fd);
  }
}
b2Free(joints);
b2Free(bodies);
joints = nullptr;
bodies = nullptr;
