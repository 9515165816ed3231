<puzzle format="1" title="Mirror" width="14" height="7"
        intro="A mirror sends light off at the angle that it came in. Both of its faces reflect.">
  <laser x="1.5" y="1.6" color="red"/>
  <mirror id="it" x="8" y="1.6" angle="12" length="2.4" allow="rotate"/>
  <target x="8" y="5.6" needs="red"/>
  <solution>
    <rotate piece="it" angle="45"/>
  </solution>
</puzzle>
