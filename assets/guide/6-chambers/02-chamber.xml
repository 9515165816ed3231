<puzzle format="1" title="Chamber" width="14" height="7" ring="down" down="box"
        intro="A chamber is a room in a box. Light gets in or out only by a ring. Its pieces can be handled from outside, or click it for a closer look.">
  <laser id="laser" x="1.5" y="2" angle="20" color="red" allow="rotate"/>
  <ring x="4.5" y="2"/>
  <chamber id="box" x="10" y="3.7" width="6.4" height="5" zoom="2" ring="terminal" terminal="2,2.5">
    <mirror id="it" x="8" y="2.5" angle="15" allow="rotate"/>
    <target x="8" y="7.5" radius="1" needs="red"/>
  </chamber>
  <solution>
    <rotate piece="laser" angle="0"/>
    <rotate piece="it" angle="45"/>
  </solution>
</puzzle>
