b2Vec2 g(0, -10);
m_world->SetGravity(g);
b2Body** bodies = (b2Body**)b2Alloc(3 * sizeof(b2Body*));
b2Joint** joints = (b2Joint**)b2Alloc(5 * sizeof(b2Joint*));
{
  b2BodyDef bd;
  bd.type = b2BodyType(2);
  bd.position.Set(3, 2);
  bd.angle = 0;
  bd.linearVelocity.Set(0, 0);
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

}
{
  b2MotorJointDef jd;
  jd.bodyA = bodies[1];
  jd.bodyB = bodies[0];
  jd.collideConnected = bool(0);
  jd.linearOffset.Set(2, 0);
  jd.angularOffset = 0;
  jd.maxForce = 1;
  jd.maxTorque = 1;
  jd.correctionFactor = 0.300000012;
  joints[0] = m_world->CreateJoint(&jd);
}
{
  b2FrictionJointDef jd;
  jd.bodyA = bodies[1];
  jd.bodyB = bodies[0];
  jd.collideConnected = bool(0);
  jd.localAnchorA.Set(-1, -2);
  jd.localAnchorB.Set(-3, -2);
  jd.maxForce = 0;
  jd.maxTorque = 0;
  joints[1] = m_world->CreateJoint(&jd);
}
{
  b2PulleyJointDef jd;
  jd.bodyA = bodies[1];
  jd.bodyB = bodies[0];
  jd.collideConnected = bool(1);
  jd.groundAnchorA.Set(1, 5);
  jd.groundAnchorB.Set(3, 5);
  jd.localAnchorA.Set(0, 0);
  jd.localAnchorB.Set(0, 0);
  jd.lengthA = 3;
  jd.lengthB = 3;
  jd.ratio = 2;
  joints[2] = m_world->CreateJoint(&jd);
}
{
  b2WeldJointDef jd;
  jd.bodyA = bodies[1];
  jd.bodyB = bodies[0];
  jd.collideConnected = bool(0);
  jd.localAnchorA.Set(0, -1);
  jd.localAnchorB.Set(-2, -1);
  jd.referenceAngle = 0;
  jd.stiffness = 0;
  jd.damping = 0;
  joints[3] = m_world->CreateJoint(&jd);
}
{
  b2WheelJointDef jd;
  jd.bodyA = bodies[1];
  jd.bodyB = bodies[0];
  jd.collideConnected = bool(0);
  jd.localAnchorA.Set(0, 0);
  jd.localAnchorB.Set(-2, 0);
  jd.localAxisA.Set(0, 1);
  jd.enableMotor = bool(0);
  jd.motorSpeed = 0;
  jd.maxMotorTorque = 0;
  jd.stiffness = 5;
  jd.damping = 0;
  joints[4] = m_world->CreateJoint(&jd);
}
b2Free(joints);
b2Free(bodies);
joints = nullptr;
bodies = nullptr;
