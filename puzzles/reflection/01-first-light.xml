<!-- A mirror turns a beam. -->
<puzzle format="1" id="first-light" title="First Light" intro="Turn the mirror until the beam reaches the target.">
  <laser x="5" y="5" color="red"/>
  <mirror id="m" x="20" y="5" angle="20" length="4" allow="rotate"/>
  <target id="t" x="20" y="13" radius="0.9" needs="red"/>
  <solution>
    <rotate piece="m" angle="45"/>
  </solution>
</puzzle>
