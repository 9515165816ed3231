<puzzle format="1" title="One-sided mirror" width="14" height="7"
        intro="Only its bright face reflects. Its dark back stops light.">
  <laser x="1.5" y="2" color="red"/>
  <mirror id="it" x="8" y="2" angle="240" length="2.4" one-sided="true" allow="rotate"/>
  <target x="8" y="5.8" needs="red"/>
  <solution>
    <wait seconds="0.5"/>
    <rotate piece="it" angle="140"/>
    <rotate piece="it" angle="45"/>
  </solution>
</puzzle>
