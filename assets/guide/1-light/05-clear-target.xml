<puzzle format="1" title="Clear target" width="14" height="7"
        intro="A target in four clips wants its colours like any other, but lets the light go on unchanged.">
  <laser id="laser" x="1.5" y="3.5" angle="18" color="green" allow="rotate"/>
  <target id="it" x="6.5" y="3.5" needs="green" clear="true"/>
  <target x="11.5" y="3.5" needs="green"/>
  <solution>
    <rotate piece="laser" angle="0"/>
  </solution>
</puzzle>
