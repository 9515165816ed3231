<puzzle format="1" title="Tinted splitter" width="14" height="7"
        intro="It reflects all of its own colours, and passes the rest.">
  <laser x="1.5" y="1.8" color="red blue"/>
  <splitter id="it" x="7" y="1.8" angle="70" length="2.4" reflects="blue" allow="rotate"/>
  <target x="7" y="5.6" needs="blue"/>
  <target x="12" y="1.8" needs="red"/>
  <solution>
    <rotate piece="it" angle="45"/>
  </solution>
</puzzle>
