<puzzle format="1" title="Splitter" width="14" height="7"
        intro="A splitter passes half of the light, and reflects half.">
  <laser x="1.5" y="1.8" color="red"/>
  <splitter id="it" x="7" y="1.8" angle="70" length="2.4" allow="rotate"/>
  <target x="7" y="5.6"/>
  <target x="12" y="1.8"/>
  <solution>
    <rotate piece="it" angle="45"/>
  </solution>
</puzzle>
