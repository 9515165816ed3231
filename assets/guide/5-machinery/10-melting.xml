<puzzle format="1" title="Melting" width="14" height="7"
        intro="Any piece that says so melts under intensified light, and is gone for good. Taken out of that light in time, it cools.">
  <laser x="1.5" y="2" color="red"/>
  <intensifier id="intensifier" x="4.5" y="5.3" angle="90" length="2" allow="move"/>
  <mirror id="it" x="8" y="2" angle="45" length="2" melts="2"/>
  <target x="12" y="2"/>
  <solution>
    <move piece="intensifier" x="4.5" y="2"/>
    <wait seconds="2"/>
  </solution>
</puzzle>
